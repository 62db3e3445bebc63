"""One row for each thing that the decker can do. Nothing imports these: `core.verbs` finds them."""
