"""How the tables did: their scores, the averages and the spreadsheet."""
