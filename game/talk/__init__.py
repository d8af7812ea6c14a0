"""What a coach can say, and what it means. Typing, menus and speech all come here."""
