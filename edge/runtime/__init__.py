"""The process with the models. It joins hearing, interpreting, conversing, executing and speaking."""
