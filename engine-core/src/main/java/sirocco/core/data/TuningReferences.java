package sirocco.core.data;

import sirocco.core.json.Findings;
import sirocco.core.json.Node;
import sirocco.core.json.Wording;

/** Checks that the entries which the tuning names are of the right sort. */
final class TuningReferences {
    private final Library all;
    private final Library fresh;
    private final Findings findings;

    private TuningReferences(Library all, Library fresh, Findings findings) {
        this.all = all;
        this.fresh = fresh;
        this.findings = findings;
    }

    /** Blames whichever side is in {@code fresh}. */
    static void check(Library all, Library fresh, Findings findings) {
        TuningReferences references = new TuningReferences(all, fresh, findings);
        all.find(EntryKind.TUNING, EntryId.ONLY).ifPresent(entry -> {
            Node tuning = entry.get("tuning");
            Node loadout = tuning.get("loadout");
            references.checkSort(loadout.get("primary"), EntryKind.WEAPON, "slot", "primary");
            references.checkSort(loadout.get("secondary"), EntryKind.WEAPON, "slot", "secondary");
            references.checkSort(tuning.get("stun_buff"), EntryKind.BUFF, "type", "stun");
        });
    }

    private void checkSort(Node reference, EntryKind kind, String field, String sort) {
        EntryId id = EntryId.of(reference);
        all.find(kind, id)
                .filter(entry -> !entry.get(field).text().equals(sort))
                .ifPresent(entry -> findings.report(
                        fresh.find(kind, id).isPresent() ? entry.get(kind.key).position() : reference.position(),
                        kind + " " + id + " is named by " + reference.position().field() + ", so its "
                                + Wording.quote(field) + " must be " + Wording.quote(sort)
                                + "; change one of the two"));
    }
}
