"""What a decker does between runs. The modules here are the rules; `orders` applies them to a decker."""
