package sirocco.net.admin;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.core.io.UserError;
import sirocco.core.json.Wording;
import sirocco.core.session.Request;
import sirocco.net.protocol.Greeting;
import sirocco.net.wire.PlainText;

/**
 * One line of the console or the admin socket: {@code [match N] VERB [ARGUMENT]}.
 *
 * @param match which of the server's matches it is for, from 1, or {@link #EVERY_MATCH}
 * @param argument the rest of the line, spaces and all
 */
public record AdminCommand(int match, Verb verb, String argument) {
    public static final int EVERY_MATCH = 0;
    public static final int MAX_LENGTH = 4096;

    private static final String MATCH = "match";

    /** What can be asked. */
    public enum Verb {
        STATUS("", "lists the matches and who is in them"),
        SAY("TEXT", "writes in everyone's chat"),
        KICK("NAME", "removes a person, who may join again"),
        BAN("NAME", "removes a person and keeps their address out; it also takes an address"),
        UNBAN("NAME", "lifts a ban, by name or address"),
        BANS("", "lists the bans"),
        MUTE("NAME", "keeps a person's chat from everyone"),
        UNMUTE("NAME", "lets them chat again"),
        MAP("MAP", "starts a match on this map now"),
        MODE("MODE", "starts a match in this mode now"),
        RESTART("", "starts the match again"),
        DRAIN("", "takes no new players, and ends the server when the matches are over"),
        STOP("", "ends the server now"),
        HELP("", "lists the commands");

        private final String argument;
        private final String meaning;

        Verb(String argument, String meaning) {
            this.argument = argument;
            this.meaning = meaning;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        private String usage() {
            return (word() + " " + argument).strip();
        }

        private boolean isForTheWholeServer() {
            return List.of(UNBAN, BANS, DRAIN, STOP, HELP).contains(this);
        }
    }

    /** @throws UserError saying what is wrong with the line */
    public static AdminCommand parse(String line) {
        if (line.length() > MAX_LENGTH) {
            throw new UserError("A command has at most " + MAX_LENGTH + " letters. Shorten it.");
        }
        String[] words = split(PlainText.clean(line.replace('\t', ' '), MAX_LENGTH));
        int match = EVERY_MATCH;
        if (words[0].equalsIgnoreCase(MATCH)) {
            words = split(words[1]);
            match = matchNumber(words[0]);
            words = split(words[1]);
        }
        Verb verb = verbOf(words[0]);
        if (verb.argument.isEmpty() != words[1].isEmpty()) {
            throw new UserError("Write it as: " + verb.usage());
        }
        if (match != EVERY_MATCH && verb.isForTheWholeServer()) {
            throw new UserError(verb.word() + " is for the whole server. Leave out the match.");
        }
        if (verb == Verb.SAY && words[1].length() > Request.Say.MAX_LENGTH) {
            throw new UserError("A line of chat has at most " + Request.Say.MAX_LENGTH + " letters. Say it in parts.");
        }
        return new AdminCommand(match, verb, words[1]);
    }

    public static String help() {
        return Stream.of(Verb.values())
                        .map(verb -> String.format(Locale.ROOT, "%-12s %s%n", verb.usage(), verb.meaning))
                        .collect(Collectors.joining())
                + "A command is for all of a server's matches. Begin it with 'match N' for one.";
    }

    /** The line that reads back as this command. */
    public String line() {
        return ((match == EVERY_MATCH ? "" : MATCH + " " + match + " ") + verb.word() + " " + argument).strip();
    }

    /** The argument without the quotes that a shell would have taken off, and the console leaves on. */
    public String unquoted() {
        return argument.matches("\".+\"|'.+'") ? argument.substring(1, argument.length() - 1) : argument;
    }

    /** The first word, and the rest. */
    private static String[] split(String text) {
        int space = text.indexOf(' ');
        return space < 0
                ? new String[] {text, ""}
                : new String[] {text.substring(0, space), text.substring(space).strip()};
    }

    private static int matchNumber(String word) {
        if (!word.matches("[1-9][0-9]{0,3}") || Integer.parseInt(word) > Greeting.MAX_MATCHES) {
            throw new UserError("Write it as: match N COMMAND, where N is a match's number in 'status'.");
        }
        return Integer.parseInt(word);
    }

    private static Verb verbOf(String word) {
        List<String> known = Stream.of(Verb.values()).map(Verb::word).toList();
        int index = known.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new UserError(Wording.quote(word) + " is not a command; " + Wording.suggestion(word, known));
        }
        return Verb.values()[index];
    }
}
