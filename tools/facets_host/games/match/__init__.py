"""The parts that the games on the match engine share."""
