// Drill runs the app's practice for a new child in a pipe: it prints a sum as
// a line of JSON, reads a line with the answer, and so on until its input ends.
package main

import (
	"bufio"
	"encoding/json"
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
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, _ = fmt.Fprintln(out, "usage: drill [--seed N] [--list]\nPrints a sum, reads its answer, and repeats until the input ends.")
		flags.SetOutput(out)
		flags.PrintDefaults()
		return 0
	case err != nil:
		_, _ = fmt.Fprintf(problems, "drill: %v; see drill --help\n", err)
		return 2
	case *list:
		err = printSums(out)
	default:
		err = drill(uint64(*seed), in, out)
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

func drill(seed uint64, in io.Reader, out io.Writer) error {
	model := tutor.Assess(tutor.History{}, tutor.Guidance{})
	random := rand.New(rand.NewPCG(seed, 0))
	lines, questions := bufio.NewScanner(in), json.NewEncoder(out)
	sum := model.Next(random)
	for line := 1; ; line++ {
		help := model.Rung(sum)
		if err := questions.Encode(question{sum.A, sum.B, help}); err != nil {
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
			continue // no answer: the same sum is asked again
		}
		typed, err := strconv.Atoi(text)
		if err != nil {
			return fmt.Errorf("line %d: %.20q is not an answer; give one whole number a line, such as 12", line, text)
		}
		model.Learn(tutor.Answer{Source: tutor.InPractice, Addends: []int{sum.A, sum.B}, Typed: typed, Help: help})
		sum = model.Next(random)
	}
}

type question struct {
	A       int        `json:"a"`
	B       int        `json:"b"`
	Support tutor.Rung `json:"support"`
}
