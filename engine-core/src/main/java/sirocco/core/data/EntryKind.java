package sirocco.core.data;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.content.Attachment;
import sirocco.core.content.BuffType;
import sirocco.core.content.ModeType;
import sirocco.core.content.OnHit;
import sirocco.core.content.Skill;
import sirocco.core.content.Tuning;
import sirocco.core.content.Weapon;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.form.DataField;
import sirocco.core.form.Declarations;
import sirocco.core.form.FieldSet;
import sirocco.core.form.FormatVersion;
import sirocco.core.form.JsonSchema;
import sirocco.core.form.ObjectForm;
import sirocco.core.form.ValueForm;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** What a top-level object of a data file can be. One key tells which. */
enum EntryKind {
    BUFF("buff_id", BuffType.class),
    SKILL("skill_id", Skill.class),
    WEAPON("weapon_id", Weapon.class),
    ATTACHMENT("attachment_id", Attachment.class),
    TUNING("tuning", TuningEntry.class),
    MODE("mode_id", ModeType.class);

    static final FormatVersion FORMAT = new FormatVersion("data", 2);
    static final String BASE_KEY = "based_on";

    /** The key that marks such an entry and, but for tuning, holds its id: a number or a text. */
    final String key;

    @SuppressWarnings("ImmutableEnumChecker") // Forms never change.
    final ObjectForm form;

    /** The tuning under its key. */
    @Noun("a tuning entry")
    record TuningEntry(
            @Doc("The numbers that belong to no weapon, skill or buff")
            Tuning tuning) {}

    EntryKind(String key, Class<?> type) {
        this.key = key;
        this.form = new Declarations().with(OnHit.class, new OnHitForm()).formOf(type);
    }

    /** Every key that such an entry may have. */
    FieldSet fields() {
        return form.fields().after(envelope());
    }

    /** The id that a value names, if it has the form of one. */
    Optional<EntryId> idIn(Node value) {
        return idForm().check(value, new Findings()).map(EntryId::of);
    }

    /** The schema of a file that holds one such entry, or a list of them. */
    JsonSchema schema() {
        List<DataField> leading = Stream.concat(Stream.of(DataField.SCHEMA_LINK), envelope().stream())
                .toList();
        JsonSchema partial = form.schema(true, leading).and("required", List.of(key));
        JsonSchema patches = new JsonSchema()
                .and("properties", new JsonSchema().and(FormatVersion.KEY, new JsonSchema().and("minimum", 2)))
                .and("required", List.of(FormatVersion.KEY));
        JsonSchema entry = this == TUNING
                ? partial
                : new JsonSchema()
                        .and(
                                "if",
                                new JsonSchema()
                                        .and(
                                                "anyOf",
                                                List.of(new JsonSchema().and("required", List.of(BASE_KEY)), patches)))
                        .and("then", partial)
                        .and("else", form.schema(false, leading));
        JsonSchema link = new JsonSchema().and("$ref", "#/definitions/entry");
        return JsonSchema.titled(toString())
                .and("anyOf", List.of(link, JsonSchema.ofType("array").and("items", link)))
                .and("definitions", new JsonSchema().and("entry", entry));
    }

    /** The keys that say how to read an entry, and are no part of its record. */
    private List<DataField> envelope() {
        return this == TUNING
                ? List.of(FORMAT.field())
                : List.of(
                        FORMAT.field(),
                        DataField.optional(BASE_KEY, idForm(), "The " + this + " that supplies every field left out"));
    }

    private ValueForm idForm() {
        return form.fields().named(key).get(0).form();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
