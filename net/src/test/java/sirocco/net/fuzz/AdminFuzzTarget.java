package sirocco.net.fuzz;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import sirocco.core.io.UserError;
import sirocco.net.admin.AdminCommand;
import sirocco.net.admin.Ban;
import sirocco.net.admin.CommandLines;
import sirocco.net.admin.HouseRules;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.PlainText;

/**
 * Jazzer's target for the admin socket and the console: any bytes are commands that read back as themselves, or are
 * refused in plain text.
 */
public final class AdminFuzzTarget {
    private static final AdminCommand.Verb[] VERBS = AdminCommand.Verb.values();

    private static int read;
    private static int refused;

    private AdminFuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        CommandLines lines = new CommandLines(new ByteArrayInputStream(input), StandardCharsets.UTF_8);
        for (String line = lines.next(); line != null; line = lines.next()) {
            String verb = VERBS[line.charAt(0) % VERBS.length].word() + " ";
            check(line);
            check(verb + line.substring(1));
            check("match " + line.replaceFirst(" ", " " + verb));
        }
        try {
            HouseRules.read(BitReader.of(input));
        } catch (Malformed expected) {
            // Anything else is a finding.
        }
    }

    public static void fuzzerTearDown() {
        System.out.println("Read " + read + " commands and refused " + refused);
    }

    private static void check(String line) {
        AdminCommand command;
        try {
            command = AdminCommand.parse(line);
        } catch (UserError mistake) {
            refused++;
            require(!mistake.getMessage().matches("(?s).*\\p{Cc}.*"), line);
            return;
        }
        read++;
        Ban.addressIn(command.unquoted());
        require(AdminCommand.parse(command.line()).equals(command), line);
        require(PlainText.printable(command.line()).equals(command.line()), line);
    }

    private static void require(boolean sound, String line) {
        if (!sound) {
            throw new AssertionError(PlainText.printable(line));
        }
    }
}
