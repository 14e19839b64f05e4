"""What can be asked for whatever is on the field: arriving, lists, options and files."""
