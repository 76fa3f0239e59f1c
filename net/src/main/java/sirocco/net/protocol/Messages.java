package sirocco.net.protocol;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.input.PingKind;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.PlainText;
import sirocco.net.wire.Records;
import sirocco.net.wire.TickCoder;

/** The code for {@link Message}s. */
final class Messages {
    private static final int START = 0;
    private static final int ROSTER = 1;
    private static final int CHAT = 2;
    private static final int LARGE_TICK = 3;
    private static final int DESYNC = 4;
    private static final int EVIDENCE = 5;
    private static final int SAY = 6;
    private static final int EQUIP = 7;
    private static final int SWITCH_TEAM = 8;
    private static final int KICK = 9;
    private static final int CHANGE_RULES = 10;
    private static final int MAP_LEVEL = 11;
    private static final int DATA = 12;
    private static final int PING = 29;
    private static final int LOBBY = 13;
    private static final int PICTURE = 14;
    private static final int READY = 15;
    private static final int CALL_KICK_VOTE = 16;
    private static final int CALL_MAP_VOTE = 17;
    private static final int CAST_VOTE = 18;
    private static final int SUCCESSORS = 24;
    private static final int VOLUNTEER = 25;
    private static final int MUTE = 30;
    private static final int BUY = 28;

    private static final int MAX_EPOCH = 0xff;
    private static final int MAX_NOTICE_LENGTH = 400;
    private static final int ANY = Integer.MAX_VALUE;

    private Messages() {}

    static byte[] write(Message message) {
        BitWriter out = new BitWriter();
        if (message instanceof Message.Start start) {
            write(out.number(START), start);
        } else if (message instanceof Message.MapLevel map) {
            out.number(MAP_LEVEL).text(map.name()).block(map.level());
        } else if (message instanceof Message.Data data) {
            out.number(DATA).block(data.files());
        } else if (message instanceof Message.Roster roster) {
            out.number(ROSTER).number(roster.people().size());
            roster.people().forEach(person -> write(out, person));
        } else if (message instanceof Message.LobbyState state) {
            LobbyCodes.write(out.number(LOBBY), state.lobby());
            out.text(state.serverName()).number(state.id());
        } else if (message instanceof Message.Picture picture) {
            out.number(PICTURE).number(picture.epoch()).flag(picture.ready());
        } else if (message instanceof Message.Successors line) {
            line.succession().write(out.number(SUCCESSORS));
            out.number(line.id());
        } else if (message instanceof Message.Chat chat) {
            write(out.number(CHAT), chat.line());
        } else if (message instanceof Message.LargeTick tick) {
            out.number(LARGE_TICK).number(tick.epoch()).number(tick.number()).block(tick.coded());
        } else if (message instanceof Message.Desync desync) {
            out.number(DESYNC).number(desync.epoch()).number(desync.tick());
        } else if (message instanceof Message.Evidence evidence) {
            out.number(EVIDENCE)
                    .number(evidence.epoch())
                    .number(evidence.tick())
                    .block(evidence.state());
        } else if (message instanceof Message.Order order) {
            write(out, order.request());
        }
        return out.toArray();
    }

    static Message read(BitReader in) {
        int kind = in.number(MUTE);
        return switch (kind) {
            case START -> readStart(in);
            case MAP_LEVEL -> new Message.MapLevel(in.text(MatchSetup.MAX_MAP_LENGTH), in.block(ANY));
            case DATA -> new Message.Data(in.block(ANY));
            case ROSTER -> readRoster(in);
            case LOBBY ->
                new Message.LobbyState(
                        LobbyCodes.read(in), in.text(Greeting.MAX_SERVER_NAME_LENGTH), in.number(Participant.IDS - 1));
            case PICTURE -> new Message.Picture(in.number(MAX_EPOCH), in.flag());
            case SUCCESSORS -> new Message.Successors(Succession.read(in), in.number(Participant.IDS - 1));
            case CHAT -> new Message.Chat(readLine(in));
            case LARGE_TICK ->
                new Message.LargeTick(in.number(MAX_EPOCH), in.number(ANY), in.block(TickCoder.MAX_BYTES));
            case DESYNC -> new Message.Desync(in.number(MAX_EPOCH), in.number(ANY));
            case EVIDENCE -> new Message.Evidence(in.number(MAX_EPOCH), in.number(ANY), in.block(ANY));
            default -> new Message.Order(readRequest(kind, in));
        };
    }

    static void write(BitWriter out, Ending ending) {
        out.choice(ending.reason()).text(PlainText.clean(ending.message(), MAX_NOTICE_LENGTH / 2));
    }

    static Ending readEnding(BitReader in) {
        return new Ending(in.choice(Ending.Reason.class), in.text(MAX_NOTICE_LENGTH));
    }

    private static void write(BitWriter out, Message.Start start) {
        out.word(start.match()).text(start.serverName()).number(start.seed());
        Records.write(out, start.rules());
        out.number(start.id()).number(start.tick()).block(start.checkpoint());
    }

    private static Message readStart(BitReader in) {
        return new Message.Start(
                in.word(),
                in.text(Greeting.MAX_SERVER_NAME_LENGTH),
                in.number() & Config.MAX_SEED,
                Records.readRules(in),
                in.number(Participant.IDS - 1),
                in.number(ANY),
                in.block(ANY));
    }

    private static void write(BitWriter out, Participant person) {
        out.number(person.id()).text(person.name()).flag(person.host()).flag(person.connected());
        out.flag(person.muted());
    }

    private static Message readRoster(BitReader in) {
        List<Participant> people = new ArrayList<>();
        for (int left = in.number(Participant.IDS); left > 0; left--) {
            people.add(new Participant(
                    in.number(Participant.IDS - 1), in.text(Config.MAX_NAME_LENGTH), in.flag(), in.flag(), in.flag()));
        }
        return new Message.Roster(List.copyOf(people));
    }

    private static void write(BitWriter out, ChatLine line) {
        out.choice(line.kind()).text(line.speaker()).number(line.slot() - (long) Config.NOBODY);
        out.text(PlainText.clean(line.text(), MAX_NOTICE_LENGTH));
    }

    private static ChatLine readLine(BitReader in) {
        return new ChatLine(
                in.choice(ChatLine.Kind.class),
                in.text(Config.MAX_NAME_LENGTH),
                in.number(Config.MAX_PLAYERS) + Config.NOBODY,
                in.text(MAX_NOTICE_LENGTH));
    }

    private static void write(BitWriter out, Request request) {
        if (request instanceof Request.Say say) {
            out.number(SAY)
                    .text(PlainText.clean(say.text(), Request.Say.MAX_LENGTH))
                    .flag(say.teamOnly());
        } else if (request instanceof Request.Equip equip) {
            Records.write(out.number(EQUIP), equip.loadout());
        } else if (request instanceof Request.SwitchTeam) {
            out.number(SWITCH_TEAM);
        } else if (request instanceof Request.Ping ping) {
            out.number(PING).choice(ping.kind()).signed(ping.yaw()).signed(ping.pitch());
        } else if (request instanceof Request.Ready mark) {
            out.number(READY).flag(mark.ready());
        } else if (request instanceof Request.CallKickVote call) {
            out.number(CALL_KICK_VOTE).signed(call.id());
        } else if (request instanceof Request.CallMapVote call) {
            LobbyCodes.writeName(out.number(CALL_MAP_VOTE), call.map());
        } else if (request instanceof Request.CastVote ballot) {
            out.number(CAST_VOTE).signed(ballot.choice());
        } else if (request instanceof Request.Buy buy) {
            out.number(BUY).signed(buy.ware());
        } else if (request instanceof Request.Volunteer offer) {
            out.number(VOLUNTEER).flag(offer.willing());
        } else if (request instanceof Request.Kick kick) {
            out.number(KICK).signed(kick.id()).flag(kick.ban());
        } else if (request instanceof Request.Mute mute) {
            out.number(MUTE).signed(mute.id()).flag(mute.muted());
        } else if (request instanceof Request.ChangeRules change) {
            Records.write(out.number(CHANGE_RULES), change.rules());
        } else {
            throw new IllegalArgumentException(request + " is not for a server");
        }
    }

    private static Request readRequest(int kind, BitReader in) {
        return switch (kind) {
            case SAY -> new Request.Say(in.text(Request.Say.MAX_LENGTH), in.flag());
            case EQUIP -> new Request.Equip(Records.readLoadout(in));
            case SWITCH_TEAM -> new Request.SwitchTeam();
            case PING -> new Request.Ping(in.choice(PingKind.class), in.signedInt(), in.signedInt());
            case READY -> new Request.Ready(in.flag());
            case CALL_KICK_VOTE -> new Request.CallKickVote(in.signedInt());
            case CALL_MAP_VOTE -> new Request.CallMapVote(LobbyCodes.readName(in));
            case CAST_VOTE -> new Request.CastVote(in.signedInt());
            case VOLUNTEER -> new Request.Volunteer(in.flag());
            case KICK -> new Request.Kick(in.signedInt(), in.flag());
            case BUY -> new Request.Buy(in.signedInt());
            case MUTE -> new Request.Mute(in.signedInt(), in.flag());
            case CHANGE_RULES -> new Request.ChangeRules(Records.readRules(in));
            default -> throw new Malformed("there is no such message");
        };
    }
}
