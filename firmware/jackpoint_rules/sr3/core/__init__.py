"""What every action needs: dice, turns, the System Test, and the end of the run."""
