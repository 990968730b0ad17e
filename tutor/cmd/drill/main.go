// Drill runs the app's practice for a new child in a pipe: it prints a sum as
// a line of JSON, reads a line with the answer, and so on until its input ends.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"beaver-gang/tutor"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, in io.Reader, out, problems io.Writer) int {
	flags := flag.NewFlagSet("drill", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	seed := flags.Int64("seed", 1, "the same seed and answers give the same sums")
	list := flags.Bool("list", false, "print every sum with its difficulty, and stop")
	all := flags.Bool("all", false, "ask every form of question, and not only additions")
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, _ = fmt.Fprintln(out, "usage: drill [--seed N] [--all] [--list]\nPrints a sum, reads its answer, and repeats until the input ends.")
		flags.SetOutput(out)
		flags.PrintDefaults()
		return 0
	case err != nil:
		_, _ = fmt.Fprintf(problems, "drill: %v; see drill --help\n", err)
		return 2
	case *list && *all:
		err = printQuestions(out)
	case *list:
		err = printSums(out)
	case *all:
		err = drill(askAnything, uint64(*seed), in, out)
	default:
		err = drill(askAddition, uint64(*seed), in, out)
	}
	if err != nil {
		_, _ = fmt.Fprintln(problems, "drill:", err)
		return 1
	}
	return 0
}

func printSums(out io.Writer) error {
	buffered := bufio.NewWriter(out)
	for _, sum := range tutor.Sums() {
		_, _ = fmt.Fprintf(buffered, `{"a":%d,"b":%d,"difficulty":%g}`+"\n", sum.A, sum.B, sum.Difficulty())
	}
	return buffered.Flush() // reports any write that failed
}

func printQuestions(out io.Writer) error {
	buffered := bufio.NewWriter(out)
	for _, form := range []tutor.Form{tutor.Add, tutor.MissingPart, tutor.TakeAway} {
		for q := range form.Questions() {
			_, _ = fmt.Fprintf(buffered, `{%s,"difficulty":%.4g}`+"\n", fieldsOf(q), q.Difficulty())
		}
	}
	return buffered.Flush()
}

// fieldsOf can quote as Go does, since a question's text is plain ASCII.
func fieldsOf(q tutor.Question) string {
	text := q.Text()
	if q.Choices() != nil {
		text += fmt.Sprintf(" (%d for <, %d for =, %d for >)", tutor.FirstIsLess, tutor.BothTheSame, tutor.FirstIsMore)
	}
	return fmt.Sprintf(`"form":%q,"text":%q,"answer":%d`, q.Form(), text, q.Solution())
}

// asker chooses a question, and writes it as fields of JSON.
type asker func(*tutor.Model, *rand.Rand) (q tutor.Question, fields string)

func askAddition(model *tutor.Model, random *rand.Rand) (tutor.Question, string) {
	sum := model.Next(random)
	return sum.Question(), fmt.Sprintf(`"a":%d,"b":%d`, sum.A, sum.B)
}

func askAnything(model *tutor.Model, random *rand.Rand) (tutor.Question, string) {
	q := model.NextQuestion(random)
	return q, fieldsOf(q)
}

func drill(ask asker, seed uint64, in io.Reader, out io.Writer) error {
	model := tutor.Assess(tutor.History{}, tutor.Guidance{})
	random, lines := rand.New(rand.NewPCG(seed, 0)), bufio.NewScanner(in)
	question, fields := ask(model, random)
	for line := 1; ; line++ {
		help := model.Help(question)
		if _, err := fmt.Fprintf(out, `{%s,"support":%d}`+"\n", fields, help); err != nil {
			return err
		}
		if !lines.Scan() {
			if err := lines.Err(); err != nil {
				return fmt.Errorf("line %d cannot be read (%w); give one short number a line", line, err)
			}
			return nil
		}
		text := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if text == "" {
			continue // no answer: the same question is asked again
		}
		typed, err := strconv.Atoi(text)
		if err != nil {
			return fmt.Errorf("line %d: %.20q is not an answer; give one whole number a line, such as 12", line, text)
		}
		model.LearnFrom(tutor.Try{Source: tutor.InPractice, Question: question, Typed: typed, Help: help})
		question, fields = ask(model, random)
	}
}
