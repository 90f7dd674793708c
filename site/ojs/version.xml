<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE version SYSTEM "../../../lib/pkp/dtd/pluginVersion.dtd">
<version>
	<application>untopic</application>
	<type>plugins.generic</type>
	<release>{{.Version}}.0</release>
	<date>{{.Date}}</date>
	<lazy-load>1</lazy-load>
	<class>UntopicPlugin</class>
</version>
