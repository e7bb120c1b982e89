"""Pure logic that every game shares. Nothing here touches hardware or pixels."""
