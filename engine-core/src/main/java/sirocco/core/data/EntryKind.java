package sirocco.core.data;

/** What a top-level object of a data file can be. One key tells which. */
enum EntryKind {
    BUFF("buff_id"),
    SKILL("skill_id"),
    WEAPON("weapon_id"),
    TUNING("tuning");

    /** The key that marks such an entry and, but for tuning, holds its id. */
    final String key;

    EntryKind(String key) {
        this.key = key;
    }

    ObjectForm form() {
        return switch (this) {
            case BUFF -> Grammar.BUFF;
            case SKILL -> Grammar.SKILL;
            case WEAPON -> Grammar.WEAPON;
            case TUNING -> TuningGrammar.ENTRY;
        };
    }

    @Override
    public String toString() {
        return ValueForm.Choice.nameOf(this);
    }
}
