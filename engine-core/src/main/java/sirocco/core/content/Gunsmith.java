package sirocco.core.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.random.Xoshiro;

/**
 * Fits attachments to weapons. The result is named by a <em>gun</em>: one int, which is the weapon's id if nothing is
 * fitted, and otherwise a negative number whose digits are the weapon and each socket's attachment. States and events
 * hold guns, so whoever looks one up gets a plain {@link Weapon} with the attachments' changes already made.
 */
public final class Gunsmith {
    private static final List<Attachment.Socket> SOCKETS = List.of(Attachment.Socket.values());

    /** Far more than the guns of one match, so that a look-up seldom has to derive one again. */
    private static final int CACHE_BITS = 10;

    private static final int CACHE_MASK = (1 << CACHE_BITS) - 1;
    private static final int PROBES = 8;

    private final List<Weapon> weapons;
    private final List<List<Attachment>> bySocket;

    /** Threads share it without a lock: its entries are immutable, and any of them can be derived again. */
    private final @Nullable Fitted[] cache = new Fitted[1 << CACHE_BITS];

    private record Fitted(int gun, Weapon weapon, List<Attachment> attachments) {}

    public Gunsmith(List<Weapon> weapons, List<Attachment> attachments) {
        this.weapons = List.copyOf(weapons);
        bySocket = SOCKETS.stream()
                .map(socket -> attachments.stream()
                        .filter(part -> part.socket() == socket)
                        .toList())
                .toList();
    }

    /** Those of the ids that fit the weapon: for each socket in turn, the first that goes there. */
    List<Attachment> fitting(Weapon weapon, List<Integer> ids) {
        return bySocket.stream()
                .flatMap(parts -> ids.stream()
                        .flatMap(id -> parts.stream().filter(part -> part.id() == id && part.fits(weapon)))
                        .limit(1))
                .toList();
    }

    /** Data within its limits never has more guns than an int has room for. A gun beyond that stays bare. */
    int gun(Weapon weapon, List<Integer> ids) {
        long digits = 0;
        long place = weapons.size();
        List<Attachment> fitted = fitting(weapon, ids);
        for (List<Attachment> parts : bySocket) {
            for (Attachment part : fitted) {
                digits += place * (parts.indexOf(part) + 1);
            }
            place *= parts.size() + 1;
        }
        long number = digits + weapons.indexOf(weapon);
        return digits == 0 || number > Integer.MAX_VALUE ? weapon.id() : (int) ~number;
    }

    Weapon weapon(int gun) {
        return fitted(gun).weapon;
    }

    List<Attachment> attachments(int gun) {
        return fitted(gun).attachments;
    }

    private Fitted fitted(int gun) {
        int home = Xoshiro.mix(gun) & CACHE_MASK;
        int free = home;
        for (int probe = 0; probe < PROBES; probe++) {
            int at = (home + probe) & CACHE_MASK;
            Fitted found = cache[at];
            if (found == null) {
                free = at;
                break;
            }
            if (found.gun == gun) {
                return found;
            }
        }
        Fitted made = assemble(gun);
        cache[free] = made;
        return made;
    }

    private Fitted assemble(int gun) {
        Weapon weapon = weapons.get(~gun % weapons.size());
        int digits = ~gun / weapons.size();
        List<Attachment> fitted = new ArrayList<>();
        for (List<Attachment> parts : bySocket) {
            int digit = digits % (parts.size() + 1);
            digits /= parts.size() + 1;
            if (digit > 0) {
                fitted.add(parts.get(digit - 1));
                weapon = Derivation.of(weapon, parts.get(digit - 1));
            }
        }
        return new Fitted(gun, weapon, List.copyOf(fitted));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Gunsmith smith && weapons.equals(smith.weapons) && bySocket.equals(smith.bySocket);
    }

    @Override
    public int hashCode() {
        return Objects.hash(weapons, bySocket);
    }
}
