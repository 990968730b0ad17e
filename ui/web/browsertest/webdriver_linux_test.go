package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"testing"
)

// command is a step of the WebDriver standard, as each of the two ways of sending it names it.
type command struct{ method, path, marionette string }

var (
	navigate   = command{http.MethodPost, "/url", "WebDriver:Navigate"}
	execute    = command{http.MethodPost, "/execute/sync", "WebDriver:ExecuteScript"}
	act        = command{http.MethodPost, "/actions", "WebDriver:PerformActions"}
	screenshot = command{http.MethodGet, "/screenshot", "WebDriver:TakeScreenshot"}
)

// object is a JSON object.
type object = map[string]any

// reply is WebDriver's answer to any command.
type reply struct{ Value json.RawMessage }

// webDriver is a browser that speaks WebDriver.
type webDriver struct {
	tb      testing.TB
	send    func(c command, params object) (reply, error)
	pointer string // "touch", or "mouse" where the browser emulates no finger
}

func (d webDriver) do(c command, params object) json.RawMessage {
	d.tb.Helper()
	answer, err := d.send(c, params)
	must(d.tb, err)
	return answer.Value
}

func (d webDriver) Open(address string) { d.do(navigate, object{"url": address}) }

func (d webDriver) Text(expression string) (text string) {
	must(d.tb, json.Unmarshal(d.do(execute, object{"script": "return " + expression, "args": []string{}}), &text))
	return text
}

func (d webDriver) Touch(x, y float64) {
	d.do(act, object{"actions": []object{{
		"type": "pointer", "id": "finger", "parameters": object{"pointerType": d.pointer},
		"actions": []object{
			{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
		},
	}}})
}

func (d webDriver) Screenshot(path string) {
	var picture []byte
	must(d.tb, json.Unmarshal(d.do(screenshot, object{"full": false}), &picture))
	must(d.tb, os.WriteFile(path, picture, 0o600))
}

// overHTTP sends a command to a driver program, or to one of its sessions.
func overHTTP(address string, c command, params object) (answer reply, err error) {
	var body bytes.Buffer
	if c.method == http.MethodPost {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return answer, err
		}
	}
	request, err := http.NewRequest(c.method, address+c.path, &body)
	if err != nil {
		return answer, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if err = json.NewDecoder(response.Body).Decode(&answer); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", c.path, answer.Value)
	}
	return answer, err
}

// marionette is a connection to Firefox, which then needs no driver program. Each message is LENGTH:JSON.
type marionette struct {
	net.Conn
	incoming *bufio.Reader
}

func (m marionette) receive() ([]byte, error) {
	var length int
	if _, err := fmt.Fscanf(m.incoming, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(m.incoming, message)
	return message, err
}

func (m marionette) send(c command, params object) (answer reply, err error) {
	const isCommand, id = 0, 1 // one command at a time needs one ID
	message, err := json.Marshal([]any{isCommand, id, c.marionette, params})
	if err != nil {
		return answer, err
	}
	if _, err := fmt.Fprintf(m, "%d:%s", len(message), message); err != nil {
		return answer, err
	}
	if message, err = m.receive(); err != nil {
		return answer, err
	}
	var failure *struct{ Error, Message string }
	if err = json.Unmarshal(message, &[]any{new(int), new(int), &failure, &answer}); err == nil && failure != nil {
		err = fmt.Errorf("%s: %s: %s", c.marionette, failure.Error, failure.Message)
	}
	return answer, err
}
