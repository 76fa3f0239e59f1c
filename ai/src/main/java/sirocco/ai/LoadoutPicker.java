package sirocco.ai;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sirocco.ai.bot.BotKit;
import sirocco.ai.bot.WeaponRatings;
import sirocco.core.config.Config;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Definition;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.random.Xoshiro;

/** Deals weapons, attachments and skills to bots as they join, in turn, so that all are used and both teams get the same. */
final class LoadoutPicker {
    private final Content content;
    private final BotKit kit;

    /** Where in each list this match starts to hand out. */
    private final int offset;

    LoadoutPicker(Content content, BotKit kit, Xoshiro random) {
        this.content = content;
        this.kit = kit;
        offset = random.nextInt(0, Short.MAX_VALUE);
    }

    /** Gives a loadout to each joining bot that asks for none. */
    void equipJoiners(List<Command> commands) {
        for (int i = 0; i < commands.size(); i++) {
            if (commands.get(i) instanceof Command.Join join
                    && join.bot()
                    && join.loadout().equals(Loadout.DEFAULT)) {
                commands.set(i, new Command.Join(join.slot(), join.name(), join.team(), true, deal(join.slot())));
            }
        }
    }

    private Loadout deal(int slot) {
        int turn = offset + slot / Config.TEAMS;
        List<Skill> skills = content.skills();
        int first = kit.skill() != 0 ? kit.skill() : pick(skills, turn);
        int second = pick(skills, turn + 1 + (offset >> Byte.SIZE) % Math.max(1, skills.size() - 1));
        int primary = gun(Weapon.Slot.PRIMARY, content.weapons(Weapon.Slot.PRIMARY), turn);
        int secondary = gun(Weapon.Slot.SECONDARY, sidearmsFor(content.weapon(primary)), turn + (offset >> Byte.SIZE));
        return new Loadout(
                primary, secondary, first, second, attachments(primary, turn), attachments(secondary, ~turn));
    }

    /** A primary with no reach gets the sidearm with the most, a launcher a middling one, and a slow gun the one for rooms. */
    private List<Weapon> sidearmsFor(Weapon primary) {
        List<Weapon> byReach = content.weapons(Weapon.Slot.SECONDARY).stream()
                .sorted(Comparator.comparingInt(WeaponRatings::bestRange))
                .toList();
        int last = byReach.size() - 1;
        if (!WeaponRatings.reachesAcrossAStreet(primary)) {
            return byReach.subList(last, last + 1);
        }
        if (primary.bullet().explosive()) {
            return List.of(byReach.get(last / 2));
        }
        return WeaponRatings.deliberate(primary) ? byReach.subList(0, 1) : byReach;
    }

    private int gun(Weapon.Slot slot, List<Weapon> choices, int turn) {
        boolean forced = kit.weapon() != 0 && content.weapon(kit.weapon()).slot() == slot;
        return forced ? kit.weapon() : pick(choices, turn);
    }

    /** Each socket gets an attachment half of the time, at random. A gun that is being tried out stays bare. */
    private List<Integer> attachments(int weapon, int turn) {
        if (weapon == kit.weapon()) {
            return List.of();
        }
        Xoshiro random = new Xoshiro(turn);
        List<Attachment> fitting = content.attachmentsFor(content.weapon(weapon));
        List<Integer> chosen = new ArrayList<>();
        for (Attachment.Socket socket : Attachment.Socket.values()) {
            List<Attachment> choices =
                    fitting.stream().filter(part -> part.socket() == socket).toList();
            if (!choices.isEmpty() && random.nextInt(0, 1) == 0) {
                chosen.add(pick(choices, random.nextInt(0, choices.size() - 1)));
            }
        }
        return chosen;
    }

    private static int pick(List<? extends Definition> choices, int turn) {
        return choices.isEmpty() ? 0 : choices.get(turn % choices.size()).id();
    }
}
