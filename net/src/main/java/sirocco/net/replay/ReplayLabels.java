package sirocco.net.replay;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.match.Logic;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.session.ReplayLabel;
import sirocco.net.legacy.OldHeaders;
import sirocco.net.match.Summary;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.Records;

/** Writes the chunk that says how a match ended, and reads a label from the two ends of a file. */
final class ReplayLabels {
    private static final int MOST_PEOPLE = 100;
    private static final int MOST_LABEL_BYTES = 16_384;

    /** The map's name follows the data files in the header. Under a larger mod, an unfinished replay has no label. */
    private static final int HEAD_BYTES = 512 << 10;

    private ReplayLabels() {}

    /** The body ends in its own length, so that it can be found from the file's end. */
    static BitWriter write(BitWriter out, Summary summary, boolean over) {
        Summary.Result result = summary.result();
        List<Summary.Player> players = summary.players();
        boolean teams = !result.teamScores().isEmpty();
        int winner = result.winner() == null ? Config.NOBODY : result.winner();
        out.text(summary.map()).text(summary.mode().id()).number(over ? 1 : 0);
        out.text(teams || winner == Config.NOBODY ? "" : players.get(winner).name());
        out.number(result.teamScores().size());
        result.teamScores().forEach(out::signed);
        int[] people = IntStream.range(0, players.size())
                .filter(i -> !players.get(i).bot())
                .toArray();
        out.number(result.rounds()).number(Math.min(MOST_PEOPLE, people.length));
        for (int i = Math.max(0, people.length - MOST_PEOPLE); i < people.length; i++) {
            Summary.Player person = players.get(people[i]);
            out.text(person.name()).number(person.team()).number(winner == (teams ? person.team() : people[i]) ? 1 : 0);
            out.signed(person.points()).signed(person.kills()).signed(person.deaths());
        }
        return out.bits(out.length() + Integer.BYTES, Integer.SIZE);
    }

    static Optional<ReplayLabel> read(FileChannel file) throws IOException {
        try {
            Optional<ReplayLabel> whole = fromTail(file);
            return whole.isPresent() ? whole : fromHeader(file);
        } catch (Malformed damaged) {
            return Optional.empty();
        }
    }

    private static Optional<ReplayLabel> fromTail(FileChannel file) throws IOException {
        long end = file.size() - ReplayFormat.END_BYTES;
        if (end < ReplayFormat.PREAMBLE_BYTES) {
            return Optional.empty();
        }
        int length = ByteBuffer.wrap(ReplayFormat.read(file, end - 2 * Integer.BYTES, Integer.BYTES))
                .getInt();
        long start = end - ReplayFormat.FRAME_BYTES - length;
        if (length < 0 || length > MOST_LABEL_BYTES || start < 0) {
            return Optional.empty();
        }
        byte[] chunk = ReplayFormat.read(file, start, ReplayFormat.FRAME_BYTES + length);
        if (chunk[0] != ReplayFormat.LABEL) {
            return Optional.empty();
        }
        BitReader in = new BitReader().open(chunk, ReplayFormat.LEAD_BYTES, ReplayFormat.check(chunk, 0));
        return Optional.of(new ReplayLabel(
                in.text(MatchSetup.MAX_MAP_LENGTH),
                new Mode(in.text(ModeType.MAX_ID_LENGTH)),
                Optional.of(outcome(in))));
    }

    private static ReplayLabel.Outcome outcome(BitReader in) {
        return new ReplayLabel.Outcome(
                in.number(1) == 1,
                in.text(Config.MAX_NAME_LENGTH),
                Stream.generate(in::signedInt).limit(in.number(Config.TEAMS)).toList(),
                in.number(Integer.MAX_VALUE),
                Stream.generate(() -> person(in)).limit(in.number(MOST_PEOPLE)).toList());
    }

    private static ReplayLabel.Person person(BitReader in) {
        return new ReplayLabel.Person(
                in.text(Config.MAX_NAME_LENGTH),
                in.number(Integer.MAX_VALUE),
                in.number(1) == 1,
                in.signedInt(),
                in.signedInt(),
                in.signedInt());
    }

    private static Optional<ReplayLabel> fromHeader(FileChannel file) throws IOException {
        int start = ReplayFormat.PREAMBLE_BYTES + ReplayFormat.LEAD_BYTES;
        BitReader in = BitReader.of(ReplayFormat.read(file, start, (int) Math.min(HEAD_BYTES, file.size())));
        in.text(ReplayFormat.MAX_RELEASE_LENGTH);
        long logic = in.number();
        if (logic != Logic.CURRENT.version()) {
            return Optional.of(OldHeaders.label(logic, in));
        }
        in.number();
        Mode mode = Records.readRules(in).mode();
        in.skip(in.number(HEAD_BYTES));
        return Optional.of(new ReplayLabel(in.text(MatchSetup.MAX_MAP_LENGTH), mode, Optional.empty()));
    }
}
