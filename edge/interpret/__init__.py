"""Words to calls: a small language model under a grammar built from the world's skills."""
