package sirocco.core.content;

import static sirocco.core.field.Unit.FACTOR;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Computed;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;

/** A part that is fitted to a gun, and what it changes there. */
public record Attachment(
        @Doc("The id that loadouts and weapons name it by")
        @Named("attachment_id")
        @Range(min = 1, max = Integer.MAX_VALUE)
        int id,

        @Doc("What players see it called") @Chars(max = 32) @Computed
        String name,

        @Doc("Its gain and its price, for the loadout screen") @Chars(max = 120) @Default("")
        String description,

        @Doc("Where on a gun it goes. A socket holds one attachment")
        Socket socket,

        @Doc("What it looks like") Model model,

        @Doc("The weapons that take it, besides those that list it themselves")
        @Refers("weapon")
        @Items(max = 256)
        @Default("[]")
        List<Integer> fits,

        @Doc("The magnification of a sight, in place of the gun's own") @Range(min = 1, max = 8, unit = FACTOR)
        Optional<Integer> zoom,

        @Doc("What it multiplies the gun's numbers by") @Default("{}")
        Factors factors)
        implements Definition, Checked {
    public Attachment {
        name = Objects.requireNonNullElse(name, "Attachment " + id);
        fits = List.copyOf(fits);
    }

    /** Where on a gun it goes. */
    public enum Socket {
        SIGHT,
        MUZZLE,
        GRIP,
        MAGAZINE
    }

    /** What it looks like. */
    public enum Model {
        IRONS(Socket.SIGHT),
        RED_DOT(Socket.SIGHT),
        HOLOGRAPHIC(Socket.SIGHT),
        SCOPE_4X(Socket.SIGHT),
        SCOPE_8X(Socket.SIGHT),
        SUPPRESSOR(Socket.MUZZLE),
        COMPENSATOR(Socket.MUZZLE),
        GRIP(Socket.GRIP),
        EXTENDED_MAGAZINE(Socket.MAGAZINE);

        private final Socket socket;

        Model(Socket socket) {
            this.socket = socket;
        }
    }

    /** Factors on a gun's numbers. Those of all its attachments multiply. */
    @Noun("an attachment's factors")
    public record Factors(
            @Doc("On the rounds in a magazine") @Range(max = 4, unit = FACTOR) @Default("1")
            int magazine,

            @Doc("On the bullet's speed") @Range(max = 4, unit = FACTOR) @Default("1")
            int speed,

            @Doc("On the ranges over which damage falls") @Range(max = 4, unit = FACTOR) @Default("1")
            int range,

            @Doc("On the time to bring the gun up, from the holster or a sprint")
            @Range(max = 4, unit = FACTOR)
            @Default("1")
            int draw,

            @Doc("On the time from the hip to the sights") @Range(max = 4, unit = FACTOR) @Default("1")
            int aim,

            @Doc("On the time of a reload") @Range(max = 4, unit = FACTOR) @Default("1")
            int reload,

            @Doc("On the carrier's speed") @Range(max = 4, unit = FACTOR) @Default("1")
            int mobility,

            @Doc("On the carrier's speed when aiming") @Range(max = 4, unit = FACTOR) @Default("1")
            int aimedMobility,

            @Doc("On the cone from the hip") @Range(max = 4, unit = FACTOR) @Default("1")
            int hipSpread,

            @Doc("On the cone through the sights") @Range(max = 4, unit = FACTOR) @Default("1")
            int aimedSpread,

            @Doc("On each shot's upward kick") @Range(max = 4, unit = FACTOR) @Default("1")
            int recoilUp,

            @Doc("On each shot's sideways kick") @Range(max = 4, unit = FACTOR) @Default("1")
            int recoilSide,

            @Doc("On how far it is heard") @Range(max = 4, unit = FACTOR) @Default("1")
            int noise) {}

    @Override
    public void check(Mistakes mistakes) {
        if (model.socket != socket) {
            mistakes.error(
                    this,
                    "model",
                    "goes in the socket \"" + model.socket.name().toLowerCase(Locale.ROOT)
                            + "\"; change \"socket\" or \"model\"");
        }
    }

    public boolean fits(Weapon weapon) {
        return weapon.attachments().contains(id) || fits.contains(weapon.id());
    }
}
