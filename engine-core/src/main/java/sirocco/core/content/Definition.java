package sirocco.core.content;

/** Something that data files define under an id. */
public sealed interface Definition permits Weapon, Attachment, Skill, BuffType {
    /** Above zero, and unique among definitions of its kind. */
    int id();

    /** What players see it called. */
    String name();
}
