package sirocco.ai;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Definition;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.random.Xoshiro;

/** Deals weapons and skills to bots as they join, in turn, so that all are used and both teams get the same. */
final class LoadoutPicker {
    private final Content content;
    private final int forcedSkill;

    /** Where in each list the deal starts in this match. */
    private final int cut;

    LoadoutPicker(Content content, int forcedSkill, Xoshiro random) {
        this.content = content;
        this.forcedSkill = forcedSkill;
        cut = random.nextInt(0, Short.MAX_VALUE);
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
        int turn = cut + slot / Config.TEAMS;
        List<Skill> skills = content.skills();
        int first = forcedSkill != 0 ? forcedSkill : pick(skills, turn);
        int second = pick(skills, turn + 1 + (cut >> Byte.SIZE) % Math.max(1, skills.size() - 1));
        return new Loadout(
                pick(content.weapons(Weapon.Slot.PRIMARY), turn),
                pick(content.weapons(Weapon.Slot.SECONDARY), turn),
                first,
                second);
    }

    private static int pick(List<? extends Definition> choices, int turn) {
        return choices.isEmpty() ? 0 : choices.get(turn % choices.size()).id();
    }
}
