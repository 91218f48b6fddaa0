"""Playing at a poker night that another computer hosts."""
