package sirocco.app.admin;

import java.net.InetAddress;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.json.Wording;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.net.admin.AdminCommand;
import sirocco.net.admin.Ban;
import sirocco.net.admin.RoomReport;
import sirocco.net.admin.RoomReport.Occupant;
import sirocco.net.server.ServerControl;

/** Carries out the commands of the console and of the admin socket. Any thread but a match's may use it. */
public final class Administrator {
    private static final Logger LOG = LoggerFactory.getLogger(Administrator.class);
    private static final String SPEAKER = "Server";

    private final ServerControl control;
    private final BanFile bans;
    private volatile boolean wantsDrain;
    private volatile boolean wantsStop;

    /** Somebody, and the match that they are in. */
    private record Found(int match, Occupant person) {}

    private record ListedBan(String name, String address) {}

    public Administrator(ServerControl control, BanFile bans) {
        this.control = control;
        this.bans = bans;
    }

    public boolean wantsDrain() {
        return wantsDrain;
    }

    public boolean wantsStop() {
        return wantsStop;
    }

    /** Whatever the line holds, the server goes on. */
    public Answer answer(String line) {
        try {
            return carryOut(AdminCommand.parse(line));
        } catch (UserError mistake) {
            return Answer.refusal(String.valueOf(mistake.getMessage()));
        } catch (RuntimeException bug) {
            LOG.error("The command {} broke", Wording.quote(line), bug);
            return Answer.refusal("An error in the game stopped the command. The log shows where; please report it.");
        }
    }

    private Answer carryOut(AdminCommand command) {
        return switch (command.verb()) {
            case STATUS -> status(command.match());
            case BANS -> listBans();
            case HELP -> Answer.done(AdminCommand.help());
            case SAY -> logged(say(command));
            case KICK -> logged(kick(find(command)));
            case BAN -> logged(ban(command));
            case UNBAN -> logged(unban(command));
            case MUTE -> logged(mute(find(command), true));
            case UNMUTE -> logged(mute(find(command), false));
            case MAP -> playing(command, () -> control.playMap(command.match(), command.unquoted()));
            case MODE -> playing(command, () -> control.playMode(command.match(), new Mode(command.unquoted())));
            case RESTART -> playing(command, () -> control.restart(command.match()));
            case DRAIN -> {
                wantsDrain = true;
                yield logged("The server drains");
            }
            case STOP -> {
                wantsStop = true;
                yield logged("The server stops");
            }
        };
    }

    private static Answer logged(String outcome) {
        LOG.info("Admin: {}", outcome);
        return Answer.done(outcome);
    }

    private Answer status(int match) {
        StatusReport status = StatusReport.of(control.report(match), control.figures());
        return Answer.of(control.figures().line() + "\n" + status.text(), status);
    }

    private String say(AdminCommand command) {
        control.say(command.match(), new ChatLine(ChatLine.Kind.ALL, SPEAKER, Config.NOBODY, command.argument()));
        return "Said: " + command.argument();
    }

    private String kick(Found found) {
        control.kick(found.match(), found.person().name());
        return "Kicked " + found.person().name();
    }

    private String mute(Found found, boolean silent) {
        control.mute(found.match(), found.person().name(), silent);
        return (silent ? "Muted " : "Unmuted ") + found.person().name();
    }

    private Answer playing(AdminCommand command, Runnable change) {
        change.run();
        return logged(control.report(command.match()).stream()
                .map(room -> room.mode() + " on " + room.map())
                .distinct()
                .collect(Collectors.joining(", ", "Now playing ", "")));
    }

    /** An address comes before a name, so that nobody can hide behind a name that reads as one. */
    private String ban(AdminCommand command) {
        Optional<InetAddress> address = Ban.addressIn(command.unquoted());
        List<Found> targets = address.isEmpty()
                ? List.of(find(command))
                : everyone(AdminCommand.EVERY_MATCH).stream()
                        .filter(found -> isAt(found.person(), address.get()))
                        .toList();
        List<Ban> added = new ArrayList<>();
        if (targets.isEmpty()) {
            added.add(new Ban("", address.orElseThrow(), Ban.NO_MARK));
        }
        targets.forEach(
                found -> added.add(control.ban(found.match(), found.person().name())));
        bans.add(added);
        return "Banned " + text(added, ", ");
    }

    /** A ban keeps an address out, so lifting one lifts all on that address. */
    private String unban(AdminCommand command) {
        bans.refresh();
        List<Ban> all = control.bans();
        Optional<InetAddress> given = Ban.addressIn(command.unquoted());
        List<InetAddress> addresses = given.map(List::of)
                .orElseGet(() -> named(all, command, Ban::name).stream()
                        .map(Ban::address)
                        .toList());
        List<Ban> lifted =
                all.stream().filter(ban -> addresses.contains(ban.address())).toList();
        if (lifted.isEmpty()) {
            throw new UserError("There is no ban on " + Wording.quote(command.argument()) + ". 'bans' lists them.");
        }
        bans.remove(lifted);
        return "Lifted the ban on " + text(lifted, ", ");
    }

    private Answer listBans() {
        bans.refresh();
        List<Ban> all = control.bans();
        return Answer.of(
                all.isEmpty() ? "Nobody is banned" : text(all, "\n"),
                Map.of(
                        "bans",
                        all.stream()
                                .map(ban ->
                                        new ListedBan(ban.name(), ban.address().getHostAddress()))
                                .toList()));
    }

    private Found find(AdminCommand command) {
        List<Found> everyone = everyone(command.match());
        List<Found> people =
                everyone.stream().filter(found -> !found.person().bot()).toList();
        List<Found> meant = named(people, command, found -> found.person().name());
        String name = Wording.quote(command.unquoted());
        if (meant.size() == 1) {
            return meant.get(0);
        }
        if (!meant.isEmpty()) {
            throw new UserError(name + " could be "
                    + meant.stream()
                            .map(found -> found.person().name() + " in match " + found.match())
                            .collect(Collectors.joining(" or "))
                    + ". Spell it exactly, and begin the command with 'match N'.");
        }
        if (!named(everyone, command, found -> found.person().name()).isEmpty()) {
            throw new UserError(name + " is a bot. Bots leave by themselves when people need their places.");
        }
        List<String> names = people.stream().map(found -> found.person().name()).toList();
        throw new UserError("Nobody here is called " + name + ". "
                + Wording.nearest(command.unquoted(), names)
                        .map(near -> "Did you mean " + near + "?")
                        .orElse("'status' lists the people."));
    }

    /** Those with exactly the name that was typed, or else with that name in any case and without what cannot be seen. */
    private static <T> List<T> named(List<T> all, AdminCommand command, Function<T, String> nameOf) {
        return Stream.<Predicate<String>>of(
                        command.argument()::equals,
                        command.unquoted()::equals,
                        name -> typed(name).equalsIgnoreCase(typed(command.unquoted())))
                .map(test ->
                        all.stream().filter(one -> test.test(nameOf.apply(one))).toList())
                .filter(matching -> !matching.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String typed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll(" +", " ")
                .strip();
    }

    private List<Found> everyone(int match) {
        List<Found> all = new ArrayList<>();
        for (RoomReport room : control.report(match)) {
            Stream.concat(room.players().stream(), room.spectators().stream())
                    .forEach(person -> all.add(new Found(room.match(), person)));
        }
        return all;
    }

    private static boolean isAt(Occupant person, InetAddress address) {
        return person.address() != null && Ban.addressIn(person.address()).equals(Optional.of(address));
    }

    private static String text(List<Ban> list, String separator) {
        return list.stream().map(Ban::text).collect(Collectors.joining(separator));
    }
}
