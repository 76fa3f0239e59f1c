package sirocco.core.session;

import sirocco.core.input.Loadout;

/** The player at this computer. */
public record Profile(String name, Loadout loadout) {}
