"""What each system operation does when it succeeds. `tables` has the row for each."""
