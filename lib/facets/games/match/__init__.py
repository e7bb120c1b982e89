"""The match-three engine that Gems and Twist share."""
