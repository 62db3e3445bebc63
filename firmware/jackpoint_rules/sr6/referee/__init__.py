"""What the GM sees and can change."""
