"""What a conversation costs in Talk, in selections and scan steps."""
