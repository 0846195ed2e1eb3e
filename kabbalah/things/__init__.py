"""What everyday things are like and do, and what famous names are known for."""
