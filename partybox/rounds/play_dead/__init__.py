"""Play Dead: lie still while the Bear sniffs about, and get up when he has really gone."""
