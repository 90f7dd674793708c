package layer

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MaxTopics is the size of the largest hierarchy.
const MaxTopics = 1000

// A Topic is one label of a hierarchy, or a group of labels.
type Topic struct {
	Name, Description string
	// Parent is empty for a topic at the top.
	Parent string
}

// A Hierarchy is a tree of topics, each one after its parent. Its leaves are the
// labels that segments may have. An empty hierarchy allows any label.
type Hierarchy []Topic

// ParseHierarchy reads one topic a line, indented below its group. A description
// may follow a colon, and a line that starts with # is a comment.
func ParseHierarchy(text string) (Hierarchy, error) {
	type level struct{ indent, name string }
	var h Hierarchy
	var open []level
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		content := strings.TrimLeft(line, " \t")
		if strings.TrimSpace(content) == "" || content[0] == '#' {
			continue
		}
		indent := line[:len(line)-len(content)]
		name, description, _ := strings.Cut(content, ":")
		topic := Topic{Name: strings.TrimSpace(name), Description: strings.TrimSpace(description)}
		if at := slices.IndexFunc(open, func(l level) bool { return l.indent == indent }); at >= 0 {
			open = open[:at]
		} else if len(open) > 0 && !strings.HasPrefix(indent, open[len(open)-1].indent) {
			return nil, fmt.Errorf("line %d: %q lines up with no topic above it: indent the topics of a group alike", i+1, topic.Name)
		}
		if len(open) > 0 {
			topic.Parent = open[len(open)-1].name
		}
		switch {
		case topic.Name == "":
			return nil, fmt.Errorf("line %d: a topic needs a name before the colon", i+1)
		case h.index(topic.Name) >= 0:
			return nil, fmt.Errorf("line %d: %q is listed twice: give each topic a name of its own", i+1, topic.Name)
		case len(h) == MaxTopics:
			return nil, fmt.Errorf("line %d: more than the limit of %d topics", i+1, MaxTopics)
		}
		h, open = append(h, topic), append(open, level{indent, topic.Name})
	}
	if len(h) == 0 {
		return nil, errors.New("the hierarchy has no topics: list one a line, indented below its group")
	}
	return h, nil
}

func (h Hierarchy) index(name string) int {
	return slices.IndexFunc(h, func(t Topic) bool { return t.Name == name })
}

// Find returns the topic of that name. One that is not listed is at the top.
func (h Hierarchy) Find(name string) Topic {
	if i := h.index(name); i >= 0 {
		return h[i]
	}
	return Topic{Name: name}
}

func (h Hierarchy) isGroup(name string) bool {
	return slices.ContainsFunc(h, func(t Topic) bool { return t.Parent == name })
}

// Labels returns the names of the leaves.
func (h Hierarchy) Labels() []string {
	var labels []string
	for _, t := range h {
		if !h.isGroup(t.Name) {
			labels = append(labels, t.Name)
		}
	}
	return labels
}

// Check reports a label that the hierarchy does not allow.
func (h Hierarchy) Check(label string) error {
	switch {
	case len(h) == 0 || label == "":
		return nil
	case h.index(label) < 0:
		return fmt.Errorf("%q is not in the hierarchy: use one of %s", label, strings.Join(h.Labels(), ", "))
	case h.isGroup(label):
		return fmt.Errorf("%q is a group: use one of the labels below it", label)
	}
	return nil
}

// AtLevel returns the label's group at a level of the hierarchy, counted from 1
// at the top. It returns the label itself if that is no deeper, or level is 0.
func (h Hierarchy) AtLevel(label string, level int) string {
	if level <= 0 || label == "" {
		return label
	}
	var lineage []string
	for name := label; name != ""; name = h.Find(name).Parent {
		lineage = append(lineage, name)
	}
	return lineage[max(0, len(lineage)-level)]
}

// Cut returns the hierarchy down to a level, or all of it if level is 0.
func (h Hierarchy) Cut(level int) Hierarchy {
	return slices.DeleteFunc(slices.Clone(h), func(t Topic) bool { return h.AtLevel(t.Name, level) != t.Name })
}
