"""What every action goes through: its row, its dice, Edge, the round and Overwatch."""
