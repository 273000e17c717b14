"""Hibernate: go to sleep at Winter, and wake when the hidden clock would say Spring."""
