### Hints, review, study and pasted games.
