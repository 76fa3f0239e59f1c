package sirocco.ui.menu;

import java.util.List;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Form;

/** Asks before something that cannot be undone. Cancel has the focus, so that a second Enter does no harm. */
final class QuestionPage extends Page {
    private static final int TEXT_LINES = 2;
    private static final float ANSWER_WIDTH = 300;

    private final String text;
    private final List<Answer> answers;

    record Answer(String label, Runnable deed) {}

    QuestionPage(Menus menus, String question, String text, List<Answer> answers) {
        super(menus, question);
        this.text = text;
        this.answers = answers;
    }

    @Override
    void build(Form form) {
        form.line(Caption.paragraph(() -> text, TEXT_LINES));
        for (Answer answer : answers) {
            form.line(new Button(answer.label(), Button.Look.PLAIN, () -> {
                        menus.close();
                        answer.deed().run();
                    })
                    .wide(ANSWER_WIDTH));
        }
        form.line(form.prefer(new Button("Cancel", Button.Look.PLAIN, this::back).wide(ANSWER_WIDTH)));
    }
}
