"""One module for each kind of IC or hostile persona. Each adds its rows to `state.IC`."""
