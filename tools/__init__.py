"""Set-up, benchmarks, asset generators and test rigs. None of this is shipped."""
