"""Where rules, minds and fighters meet: one loop for live play and sparring alike."""
