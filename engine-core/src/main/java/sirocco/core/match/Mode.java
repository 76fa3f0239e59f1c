package sirocco.core.match;

/** Team deathmatch, free-for-all and domination. */
public enum Mode {
    TDM,
    FFA,
    DOM;

    public boolean hasTeams() {
        return this != FFA;
    }
}
