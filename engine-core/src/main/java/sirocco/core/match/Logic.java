package sirocco.core.match;

import sirocco.core.config.Config;

/** The version of logic that a match is played by. */
public record Logic(int version) {
    /** What every new match is played by. */
    public static final Logic CURRENT = new Logic(Config.LOGIC_VERSION);
}
