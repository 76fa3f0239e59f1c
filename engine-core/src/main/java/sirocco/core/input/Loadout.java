package sirocco.core.input;

import java.util.List;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Refers;
import sirocco.core.field.Since;

/** The ids of the weapons, attachments and skills that a player spawns with. Logic puts its default in place of an unknown id. */
@Noun("the loadout")
public record Loadout(
        @Doc("The primary weapon") @Refers("weapon") int primary,
        @Doc("The secondary weapon") @Refers("weapon") int secondary,
        @Doc("The first skill") @Refers("skill") int firstSkill,
        @Doc("The second skill") @Refers("skill") int secondSkill,

        @Doc("What is fitted to the primary weapon")
        @Since(2)
        @Refers("attachment")
        @Items(max = Loadout.MAX_ATTACHMENTS)
        @Default("[]")
        List<Integer> primaryAttachments,

        @Doc("What is fitted to the secondary weapon")
        @Since(2)
        @Refers("attachment")
        @Items(max = Loadout.MAX_ATTACHMENTS)
        @Default("[]")
        List<Integer> secondaryAttachments) {
    /** On one gun: one for each socket. */
    public static final int MAX_ATTACHMENTS = 4;

    /** Asks for the default in every place. */
    public static final Loadout DEFAULT = new Loadout(0, 0, 0, 0);

    public Loadout {
        primaryAttachments = primaryAttachments.stream().limit(MAX_ATTACHMENTS).toList();
        secondaryAttachments =
                secondaryAttachments.stream().limit(MAX_ATTACHMENTS).toList();
    }

    /** With bare guns. */
    public Loadout(int primary, int secondary, int firstSkill, int secondSkill) {
        this(primary, secondary, firstSkill, secondSkill, List.of(), List.of());
    }
}
