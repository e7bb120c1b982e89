"""Twist: match three on 7x7, and the board turns after every move."""
