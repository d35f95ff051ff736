"""What each command does. Results go to files or standard output, progress and notices to standard error."""
