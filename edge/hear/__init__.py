"""Sound to words, while the person is still speaking."""
