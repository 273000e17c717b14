"""The all-press rounds that come with the box. Each is found through its entry point, like anyone's."""
