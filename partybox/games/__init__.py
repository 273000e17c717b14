"""The games that come with the box. Nothing imports them: each is found through its entry point, like anyone's."""
