steam-link = Link Steam
steam-unlink = Unlink
steam-linked = Linked
steam-why = With your Steam id, “Join the game” can find the lobby that you are in. Only you see this.
steam-refused = Steam’s answer is used up, over 10 minutes old, or not meant for this sign-in. Press “Link Steam” on your profile again.
steam-silent = Steam did not answer, so nothing was linked. Try again later.
