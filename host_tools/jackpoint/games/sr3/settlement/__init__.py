"""Works out what a finished run leaves behind in a campaign."""
