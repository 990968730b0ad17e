package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
)

func drive(input string, args ...string) (lines []string, problems string, code int) {
	var out, errs strings.Builder
	code = run(args, strings.NewReader(input), &out, &errs)
	return strings.Split(strings.TrimSpace(out.String()), "\n"), errs.String(), code
}

func TestEachAnswerBringsAnotherSumUntilTheInputEnds(t *testing.T) {
	lines, problems, code := drive("\ufeff3\r\n 04 \n5", "--seed", "7")
	if code != 0 || len(lines) != 4 {
		t.Fatalf("exit %d, %q, %q", code, lines, problems)
	}
	if again, _, _ := drive("3\n4\n5\n", "--seed", "7"); strings.Join(again, "") != strings.Join(lines, "") {
		t.Errorf("the same seed and answers gave %q, then %q", lines, again)
	}
}

func TestEmptyLineIsNoAnswer(t *testing.T) {
	if lines, _, code := drive("\n"); code != 0 || len(lines) != 2 || lines[0] != lines[1] {
		t.Errorf("exit %d, %q", code, lines)
	}
}

func TestBadLineIsNamed(t *testing.T) {
	for _, bad := range []string{"seven", "1.5", "1 2", strings.Repeat("9", 30), strings.Repeat("9", 1<<17)} {
		_, problems, code := drive("1\n" + bad + "\n")
		if code != 1 || !strings.Contains(problems, "line 2") || strings.Count(problems, "\n") != 1 {
			t.Errorf("%.10q: exit %d, %q", bad, code, problems)
		}
	}
}

func TestWrongUsageExitsTwo(t *testing.T) {
	for arg, want := range map[string]int{"--seed=x": 2, "--nope": 2, "file": 2, "--help": 0} {
		if _, _, code := drive("", arg); code != want {
			t.Errorf("%s: exit %d, want %d", arg, code, want)
		}
	}
}

func TestListHasEverySumBothWaysRound(t *testing.T) {
	lines, _, _ := drive("", "--list")
	difficulty := map[[2]int]float64{}
	for _, line := range lines {
		var sum struct {
			A, B       int
			Difficulty float64
		}
		if err := json.Unmarshal([]byte(line), &sum); err != nil {
			t.Fatal(err)
		}
		difficulty[[2]int{sum.A, sum.B}] = sum.Difficulty
	}
	if len(difficulty) != 5149 {
		t.Errorf("%d sums", len(difficulty))
	}
	for sum, d := range difficulty {
		if turned, ok := difficulty[[2]int{sum[1], sum[0]}]; !ok || turned < d-0.2 {
			t.Fatalf("%v is %g, but %g turned round", sum, d, turned)
		}
	}
}

type printed struct {
	Form, Text string
	Answer     int
}

func formsIn(t *testing.T, lines []string) map[string]printed {
	t.Helper()
	forms := map[string]printed{}
	for _, line := range lines {
		var q printed
		if err := json.Unmarshal([]byte(line), &q); err != nil {
			t.Fatal(line, err)
		}
		forms[q.Form] = q
	}
	return forms
}

func TestAllListsThreeFormsAsEquations(t *testing.T) {
	lines, _, _ := drive("", "--all", "--list")
	if forms := formsIn(t, lines); len(forms) != 3 || len(lines) != 4*5149 {
		t.Errorf("%d lines of %v", len(lines), forms)
	}
	if want := `{"form":"take-away","text":"12 - 9 = ?","answer":3,"difficulty":`; !strings.Contains(strings.Join(lines, ""), want) {
		t.Errorf("no line starts %s", want)
	}
}

func TestAllOpensMoreFormsToAChildWhoIsRight(t *testing.T) {
	var input string
	var lines []string
	for range 120 { // the same seed and answers give the same questions, so each run goes one further
		lines, _, _ = drive(input, "--all")
		for _, last := range formsIn(t, lines[len(lines)-1:]) {
			input += strconv.Itoa(last.Answer) + "\n"
		}
	}
	if forms := formsIn(t, lines); len(forms) < 5 {
		t.Errorf("only these were asked: %v", forms)
	}
}
