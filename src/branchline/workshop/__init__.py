"""Making Ticket to Ride boards: checks, tickets, spreadsheets and the balance report."""
